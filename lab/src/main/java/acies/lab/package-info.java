/** Batches of battles between bots, and their statistics. */
@NullMarked
package acies.lab;

import org.jspecify.annotations.NullMarked;
