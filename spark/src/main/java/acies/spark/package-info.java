/** Runs a study on Apache Spark. */
@NullMarked
package acies.spark;

import org.jspecify.annotations.NullMarked;
