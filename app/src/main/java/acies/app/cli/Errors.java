package acies.app.cli;

import acies.engine.data.Fault;
import java.util.List;

/** Faults as JSON. */
record Errors(List<Entry> errors) {
    /** A fault in the arguments has no file, and a line of 0. */
    record Entry(String file, int line, String message) {
        static Entry of(Fault fault) {
            return new Entry(fault.place().source(), fault.place().line(), fault.text());
        }
    }
}
