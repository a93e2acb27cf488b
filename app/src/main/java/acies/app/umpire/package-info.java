/** The umpire for games of real figures. */
@NullMarked
package acies.app.umpire;

import org.jspecify.annotations.NullMarked;
