/** The HTTP server: its routes, and who may use them. */
@NullMarked
package acies.app.server;

import org.jspecify.annotations.NullMarked;
