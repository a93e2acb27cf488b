package acies.record.journal;

import acies.engine.dice.Face;
import acies.engine.play.Order;
import acies.engine.state.State;
import acies.table.game.TableBattle;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the dice that a player must roll by hand for an order, by trying the order on a twin of the battle. */
public final class RealDice {
    /**
     * Like dice for one line of a roll.
     *
     * @param place that of the first among all the order's dice
     * @param before what the order has led to so far
     * @param position the battle as it stands at the roll
     */
    public record Wanted(
            String side,
            String title,
            String who,
            String text,
            int sides,
            int count,
            int place,
            List<String> pieces,
            List<Happening> before,
            State position) {

        public boolean isSameLine(Wanted other) {
            return before.size() == other.before.size()
                    && who.equals(other.who)
                    && sides == other.sides
                    && text.equals(other.text);
        }
    }

    private final Cup cup;
    private final TableBattle<?> twin;
    private final Collection<String> typing;
    private final Map<Integer, Integer> typed;
    private @Nullable Wanted wanted;

    private RealDice(Game game, Collection<String> typing, Map<Integer, Integer> typed) {
        this.cup = new Cup(game.heading().seedNumber());
        this.twin = game.staging().setup().open(cup);
        this.typing = typing;
        this.typed = typed;
        cup.resume(game.diceRolled());
        cup.begin(typed);
        twin.restore(game.battle().state());
    }

    /** The first dice of the typing sides that are not among those typed; null if the order needs no more. */
    public static @Nullable Wanted wanted(
            Game game, Order order, Collection<String> typing, Map<Integer, Integer> typed) {
        RealDice trial = new RealDice(game, typing, typed);
        Scribe scribe = new Scribe(trial.twin, List.of());
        trial.twin.listen(event -> {
            if (trial.wanted == null) {
                scribe.hear(event);
                trial.search(scribe.heard());
            }
        });
        trial.twin.submit(order);
        return trial.wanted;
    }

    private void search(List<Happening> heard) {
        Happening latest = heard.get(heard.size() - 1);
        Throw roll = latest.roll();
        if (roll == null) {
            return;
        }
        int place = cup.faces().size()
                - roll.lines().stream().mapToInt(row -> row.dice().size()).sum();
        for (Throw.Row row : roll.lines()) {
            String side = Objects.requireNonNullElse(row.side(), String.valueOf(latest.side()));
            for (int i = 0; i < row.dice().size(); i++, place++) {
                if (typing.contains(side) && !typed.containsKey(place)) {
                    int sides = row.dice().get(i).sides();
                    int count = (int) row.dice().stream()
                            .skip(i)
                            .map(Face::sides)
                            .takeWhile(each -> each == sides)
                            .count();
                    wanted = new Wanted(
                            side,
                            roll.title(),
                            row.who(),
                            row.text(),
                            sides,
                            count,
                            place,
                            latest.pieces(),
                            List.copyOf(heard.subList(0, heard.size() - 1)),
                            twin.state().copy());
                    return;
                }
            }
        }
    }
}
