/** A battle as one seat sees it, in the wire format. Nothing here changes the real battle or rolls its dice. */
@NullMarked
package acies.app.server.view;

import org.jspecify.annotations.NullMarked;
