/** Acies as a library. */
@NullMarked
package acies.example;

import org.jspecify.annotations.NullMarked;
