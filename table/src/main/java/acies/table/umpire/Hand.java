package acies.table.umpire;

import acies.engine.dice.Dice;
import acies.engine.dice.GivenDice;
import acies.engine.play.Roll;
import acies.engine.procedure.Line;
import acies.engine.procedure.Resolution;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The dice that a roll takes, so far as the faces typed in decide that. */
public record Hand(List<Die> dice) {
    /**
     * One die.
     *
     * @param who the column of the tally that it is rolled for
     * @param face as typed, or empty
     * @param fault why the face is refused, or empty
     */
    public record Die(String who, int sides, String face, String fault) {}

    /** Faces that are missing or impossible are taken as 1, to find what is rolled after them. */
    public static Hand of(Roll<?, ?> roll, String faces) {
        List<String> typed = List.of(faces.split(",", -1));
        List<Die> dice = new ArrayList<>();
        Resolution<?> trial = roll.resolve(sides -> {
            String text = dice.size() < typed.size() ? typed.get(dice.size()).strip() : "";
            int face = read(text, sides);
            String fault = face == 0 && !text.isEmpty() ? "A d" + sides + " shows 1 to " + sides + "." : "";
            dice.add(new Die("", sides, text, fault));
            return Math.max(1, face);
        });
        List<Die> named = new ArrayList<>();
        for (Line line : trial.lines()) {
            for (int i = 0; i < line.faces().size(); i++) {
                Die die = dice.get(named.size());
                named.add(new Die(line.who(), die.sides(), die.face(), die.fault()));
            }
        }
        return new Hand(named);
    }

    /** 0 for what is not a face. Percentile dice show a hundred as 00. */
    private static int read(String text, int sides) {
        int face = text.equals("00") && sides == 100 ? sides : text.matches("[0-9]{1,3}") ? Integer.parseInt(text) : 0;
        return face <= sides ? face : 0;
    }

    public static String thrown(Roll<?, ?> roll, Dice dice) {
        return written(roll.resolve(dice));
    }

    static String written(Resolution<?> resolution) {
        return resolution.faces().stream()
                .map(face -> Integer.toString(face.value()))
                .collect(Collectors.joining(","));
    }

    public boolean isWhole() {
        return dice.stream().allMatch(die -> read(die.face(), die.sides()) > 0);
    }

    public Dice faces() {
        return new GivenDice(
                dice.stream().map(die -> read(die.face(), die.sides())).toList());
    }
}
