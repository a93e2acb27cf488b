/** Editing house rules, and their odds before and after. */
@NullMarked
package acies.lab.house;

import org.jspecify.annotations.NullMarked;
