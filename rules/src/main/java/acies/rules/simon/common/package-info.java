/** What Wally Simon's two games share: the d100, Survivability sheets and the bound. */
@NullMarked
package acies.rules.simon.common;

import org.jspecify.annotations.NullMarked;
