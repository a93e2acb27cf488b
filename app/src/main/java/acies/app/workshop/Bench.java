package acies.app.workshop;

import acies.app.server.play.Shelf;
import acies.engine.data.Node;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import org.jspecify.annotations.Nullable;

/** The rules that one request is under: those of the house rules that it names, or else the server's. */
record Bench(Shelf shelf, @Nullable Node named) {
    Library library() {
        return shelf.library();
    }

    Rulebook rulebook(String ruleset) {
        return library()
                .rulebook(ruleset)
                .with(houseRules(library().ruleset(ruleset).id()));
    }

    Rulebook rulebook(Node doc) {
        return rulebook(library().rulebookOf(doc).id());
    }

    /** With the scenario's own {@code rules} too. */
    Rulebook local(Node scenario) {
        return library().rulebookFor(scenario, houseRules(scenario));
    }

    Fixture open(Node scenario) {
        return library().open(scenario, houseRules(scenario));
    }

    private @Nullable Node houseRules(Node doc) {
        return houseRules(library().rulebookOf(doc).id());
    }

    private @Nullable Node houseRules(String ruleset) {
        return named != null && library().rulebookOf(named).id().equals(ruleset) ? named : shelf.houseRules(ruleset);
    }
}
