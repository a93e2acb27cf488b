/** What the workshop's page sends and is sent. An army, a scenario or a collection travels as its file would be in JSON. */
@NullMarked
package acies.app.workshop.wire;

import org.jspecify.annotations.NullMarked;
