/** Means with their intervals, for a fixed number of battles and for runs that may stop at any time. */
@NullMarked
package acies.lab.stats;

import org.jspecify.annotations.NullMarked;
