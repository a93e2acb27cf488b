/** What the lab and its page send each other. */
@NullMarked
package acies.app.lab.wire;

import org.jspecify.annotations.NullMarked;
