/** Odds, found by running the real procedure over every roll. */
@NullMarked
package acies.engine.odds;

import org.jspecify.annotations.NullMarked;
