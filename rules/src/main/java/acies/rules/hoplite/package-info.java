/** Greek warfare, 650-330 BC. */
@NullMarked
package acies.rules.hoplite;

import org.jspecify.annotations.NullMarked;
