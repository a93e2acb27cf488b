/** The program's entry point. */
@NullMarked
package acies.app;

import org.jspecify.annotations.NullMarked;
