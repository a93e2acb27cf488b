/** JMH benchmarks, on one thread. */
@NullMarked
package acies.bench;

import org.jspecify.annotations.NullMarked;
