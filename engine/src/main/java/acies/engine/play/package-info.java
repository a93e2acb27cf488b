/** Running a battle: steps, decisions, orders and events. */
@NullMarked
package acies.engine.play;

import org.jspecify.annotations.NullMarked;
