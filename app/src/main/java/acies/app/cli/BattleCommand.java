package acies.app.cli;

import acies.bots.Seat;
import acies.engine.data.BadInput;
import acies.engine.play.Decision;
import acies.engine.state.Side;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.library.Staging;
import acies.record.save.SaveFile;
import acies.table.game.TableBattle;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Have two bots fight one battle.",
        footer = {
            "  acies battle marathon --story",
            "  acies battle cannae --bots drill,rush --seed 7 --save cannae.json"
        })
final class BattleCommand extends BattleQuery {
    @Option(names = "--save", paramLabel = "FILE", description = "Save the battle, for 'acies replay' or the page.")
    private @Nullable Path save;

    @Mixin
    private Story story = new Story();

    @Override
    Answer answer() {
        Staging staging = fixture().stage(seed.value());
        Seat a = new Seat(staging.setup(), Side.A, bot(Side.A), seed.value());
        Seat b = new Seat(staging.setup(), Side.B, bot(Side.B), seed.value());
        checkOutput(save);
        Journal journal = fight(staging, a, b);
        if (save != null) {
            SaveFile.write(save, journal);
        }
        return story.of(journal, null, save == null ? "" : "Saved to " + save + ".");
    }

    private Journal fight(Staging staging, Seat a, Seat b) {
        try {
            Game game = Game.start(
                    staging, seed.value(), bot(Side.A).id(), bot(Side.B).id());
            TableBattle<?> battle = game.battle();
            for (Decision decision = battle.decision(); decision != null; decision = battle.decision()) {
                Seat seat = decision.side().of(a, b);
                game.give(seat.choose(battle), seat.intent());
            }
            return game.journal();
        } catch (RuntimeException failure) {
            // An order that the rules refuse is a bot's fault, and must not pass for the user's.
            String what = failure instanceof BadInput ? "a bot's order was refused" : "the battle failed";
            throw new IllegalStateException(what + " with seed " + seed.value(), failure);
        }
    }
}
