package acies.bench;

import acies.engine.dice.SeededDice;
import acies.engine.state.State;
import acies.record.library.Library;
import acies.table.game.TableBattle;
import org.openjdk.jmh.annotations.Benchmark;

/** Copies a second of a battle's state, agenda included, at 30 pieces a side. */
public class StateBenchmark extends Measured {
    private final State state = opening();

    private static State opening() {
        Library library = Library.standard();
        TableBattle<?> battle = library.open(library.scenario("bench-30"), null)
                .stage(0)
                .setup()
                .open(new SeededDice(0));
        battle.start();
        return battle.state();
    }

    @Benchmark
    public State copy() {
        return state.copy();
    }
}
