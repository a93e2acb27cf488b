/** Users' own armies and scenarios. */
@NullMarked
package acies.app.workshop;

import org.jspecify.annotations.NullMarked;
