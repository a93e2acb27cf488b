/** Reading and writing the files that users keep. */
@NullMarked
package acies.record.file;

import org.jspecify.annotations.NullMarked;
