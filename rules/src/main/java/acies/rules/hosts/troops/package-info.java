/** What a company is: its type, grade and special rules. */
@NullMarked
package acies.rules.hosts.troops;

import org.jspecify.annotations.NullMarked;
