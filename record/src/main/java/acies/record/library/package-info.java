/** Rulesets, scenarios and armies, read from the built-in data or from users' files. */
@NullMarked
package acies.record.library;

import org.jspecify.annotations.NullMarked;
