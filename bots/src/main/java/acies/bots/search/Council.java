package acies.bots.search;

import acies.bots.script.Scheme;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.table.game.TableBattle;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds a brief for every body of troops at once. Each rollout tries a brief on each body, and each body is credited with
 * what happened near it, so that one rollout teaches as much as one for each.
 */
record Council(Rollouts player, Dice dice, List<Command> commands) {
    private static final int ROUNDS = 4;
    private static final int BLOCK = 6;

    Scheme plan(TableBattle<?> view, Sandbox.Outlook outlook, int rollouts) {
        Scheme plan = Scheme.usual(view);
        int blocks = commands.isEmpty() ? 0 : Math.max(1, rollouts / ROUNDS / BLOCK);
        for (int round = 0; round < ROUNDS && round(view, plan, outlook, blocks); round++) {
            commands.forEach(Command::narrow);
        }
        Scheme better = plan;
        for (Command command : commands) {
            better = command.apply(command.choice(), better);
        }
        return better;
    }

    /** The rollouts of a block share their dice, and are compared only with each other. False if time ran out. */
    private boolean round(TableBattle<?> view, Scheme plan, Sandbox.Outlook outlook, int blocks) {
        long seed = dice.roll(Integer.MAX_VALUE);
        int[][] drawn = new int[blocks * BLOCK][commands.size()];
        List<Rollouts.Job> jobs = new ArrayList<>();
        for (int job = 0; job < drawn.length; job++) {
            Scheme tried = plan;
            for (int i = 0; i < commands.size(); i++) {
                drawn[job][i] = commands.get(i).draw(dice);
                tried = commands.get(i).apply(drawn[job][i], tried);
            }
            jobs.add(new Rollouts.Job(
                    new Sandbox.Trial(view.state(), List.of(), tried), SeededDice.derive(seed, job / BLOCK)));
        }
        List<Sandbox.Result> results = player.play(jobs, outlook);
        List<double[]> luck =
                Luck.kinds(results.stream().map(Sandbox.Result::luck).toList(), BLOCK);
        for (int i = 0; i < commands.size(); i++) {
            double[] scores =
                    results.stream().mapToDouble(commands.get(i)::score).toArray();
            Luck.discount(scores, luck, BLOCK);
            for (int job = 0; job < scores.length; job++) {
                commands.get(i).credit(drawn[job][i], scores[job]);
            }
        }
        return !results.isEmpty();
    }
}
