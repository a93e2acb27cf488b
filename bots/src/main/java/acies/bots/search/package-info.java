/** The searching player: it tries plans for a whole turn in copies of the real battle. */
@NullMarked
package acies.bots.search;

import org.jspecify.annotations.NullMarked;
