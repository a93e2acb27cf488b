/** The command line: a class for each command, which answers in words or in JSON. */
@NullMarked
package acies.app.cli;

import org.jspecify.annotations.NullMarked;
