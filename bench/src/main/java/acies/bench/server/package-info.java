/** Benchmarks of the server over loopback. Each is a program of its own, since JMH cannot time many clients at once. */
@NullMarked
package acies.bench.server;

import org.jspecify.annotations.NullMarked;
