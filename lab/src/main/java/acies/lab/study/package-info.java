/** Studies: the same seeds fought under several rules, or by several armies, and what they show. */
@NullMarked
package acies.lab.study;

import org.jspecify.annotations.NullMarked;
