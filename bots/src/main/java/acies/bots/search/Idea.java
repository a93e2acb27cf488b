package acies.bots.search;

import acies.bots.script.Brief;
import acies.table.troops.Stand;
import java.util.List;

/** A brief for some troops. */
record Idea(List<Stand> pieces, Brief brief) {}
