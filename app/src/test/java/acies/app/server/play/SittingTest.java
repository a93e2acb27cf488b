package acies.app.server.play;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Commit;
import acies.app.wire.View;
import acies.record.journal.Game;
import acies.record.journal.Heading;
import acies.record.library.Library;
import acies.record.library.Staging;
import acies.record.store.Bookmark;
import acies.record.store.Store;
import acies.table.game.Setup;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SittingTest {
    @TempDir
    Path data;

    private int diceLeft = Integer.MAX_VALUE;

    @Test
    void aFaultInTheRulesLeavesTheGameWhereItWasAcknowledged() {
        try (Store store = Store.open(data)) {
            Visit sound = sit("sound", store);
            Visit shaky = sit("shaky", store);
            int faults = 0;
            while (sound.view(0).prompt() != null) {
                View before = shaky.view(0);
                Commit commit = new Commit(
                        before.number(), before.prompt().offers().get(0).order());
                diceLeft = 1;
                try {
                    shaky.commit(commit, 0);
                } catch (IllegalStateException fault) {
                    faults++;
                    diceLeft = Integer.MAX_VALUE;
                    assertThat(shaky.view(0)).isEqualTo(before);
                    assertThat(store.load("shaky").journal())
                            .isEqualTo(store.load("sound").journal());
                    shaky.commit(commit, 0);
                }
                diceLeft = Integer.MAX_VALUE;
                sound.commit(commit, 0);
            }
            assertThat(faults).isPositive();
            assertThat(store.load("shaky").journal())
                    .isEqualTo(store.load("sound").journal());
        }
    }

    /** Marathon, with rules that fail in the middle of a step once the dice run out. */
    private Visit sit(String id, Store store) {
        Library library = Library.standard();
        Staging real = library.open(library.scenario("marathon"), null).stage(1);
        Setup failing = dice -> real.setup().open(sides -> {
            if (diceLeft-- == 0) {
                throw new ArithmeticException();
            }
            return dice.roll(sides);
        });
        Game game = Game.start(
                new Staging(real.rulebook(), real.source(), real.scenario(), failing), 1, Heading.HUMAN, "rush");
        Bookmark bookmark =
                Bookmark.first(new Bookmark.Origin("", "", true, false), Chairs.first(game.heading(), List.of()));
        return Sitting.create(id, store, game, bookmark, sitting -> new Visit(sitting, ""));
    }
}
