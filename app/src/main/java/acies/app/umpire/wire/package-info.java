/** What the umpire's page and the server say to each other. */
@NullMarked
package acies.app.umpire.wire;

import org.jspecify.annotations.NullMarked;
