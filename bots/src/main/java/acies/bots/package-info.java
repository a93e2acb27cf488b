/** Computer players. They know a ruleset only through its decisions and its {@code Tactics}. */
@NullMarked
package acies.bots;

import org.jspecify.annotations.NullMarked;
