/** Rome and her enemies, 100 BC to AD 200. */
@NullMarked
package acies.rules.spqr;

import org.jspecify.annotations.NullMarked;
