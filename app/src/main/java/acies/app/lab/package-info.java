/** The rules lab. */
@NullMarked
package acies.app.lab;

import org.jspecify.annotations.NullMarked;
