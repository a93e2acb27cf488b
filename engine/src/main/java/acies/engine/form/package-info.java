/** Forms: the fields of a record as keys that users type, so that no situation needs a parser of its own. */
@NullMarked
package acies.engine.form;

import org.jspecify.annotations.NullMarked;
