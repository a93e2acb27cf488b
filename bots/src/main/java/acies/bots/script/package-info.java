/** Bots that follow a doctrine. They are also the players inside a search's rollouts. */
@NullMarked
package acies.bots.script;

import org.jspecify.annotations.NullMarked;
