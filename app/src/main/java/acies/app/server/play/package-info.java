/** Games in play: starting them, taking orders, and keeping them on disk. */
@NullMarked
package acies.app.server.play;

import org.jspecify.annotations.NullMarked;
