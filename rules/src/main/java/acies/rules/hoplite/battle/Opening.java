package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Cast;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.GeneralsCharacter;
import acies.rules.hoplite.troops.GeneralCard;
import acies.rules.hoplite.troops.Personality;
import acies.table.geometry.Facing;
import acies.table.move.Deployment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Before the first turn: the generals' characters, who goes first, and in an encounter the edges and deployment. */
final class Opening extends Chapter {
    private static final Verb KEEP_EDGE = new Verb("keep-edge", "Keep this edge", Aim.PASS);
    private static final Verb CHANGE_EDGE = new Verb("change-edge", "Take the far edge", Aim.STAND);
    private static final Event.Kind CHANGES_EDGE =
            new Event.Kind("changes-edge", "{piece} picks the far edge, and the armies change places.");

    private final Step roll;
    private final Step edge;
    private final Step deploy;
    private final Step post;

    Opening(HopliteBattle battle) {
        super(battle);
        roll = battle.step("opening", task -> roll());
        edge = battle.question("pick-edge", task -> pickEdge(task.side()));
        deploy = battle.question("deploy", task -> deployment(task.side()));
        post = battle.step("post-heroes", task -> Side.BOTH.forEach(this::postHero));
    }

    void open() {
        for (Unit unit : battle.pieces()) {
            state.set(Slots.BASES, unit, unit.card.bases());
            state.set(Slots.ABILITY, unit, unit.card.code().fighting());
            state.set(
                    Slots.FILES,
                    unit,
                    unit.isLeader()
                            ? 1
                            : (int) Math.rint((double) unit.badge().start().width()
                                    / unit.card.type().base()));
        }
        roll.push();
    }

    private void roll() {
        Side.BOTH.forEach(side -> state.set(Slots.CHARACTER, side, character(side)));
        battle.turns.diceForFirstMove();
        Side first = battle.turns.first();
        battle.turns.turn.push();
        post.push();
        deploy.push(first.enemy());
        deploy.push(first);
        edge.push(battle.generals.character(first).picksEdge() ? first : first.enemy());
    }

    private Personality character(Side side) {
        if (table.leaders(side).isEmpty()) {
            return Personality.NORMAL;
        }
        Personality given = battle.scenario()
                .force(side)
                .leaders()
                .get(0)
                .spec(GeneralCard.class)
                .character();
        Cast cast = Cast.of("general", table.leaders(side));
        return given != null
                ? given
                : battle.resolve(new Roll<>(
                        procedures.character(),
                        new GeneralsCharacter.Birth(traits(side).people()),
                        side,
                        cast));
    }

    private @Nullable Decision pickEdge(Side side) {
        Unit general = battle.generals.of(side);
        if (general == null || !battle.generals.character(side).picksEdge() || battle.muster.changedOver.isEmpty()) {
            return null;
        }
        return new Choice(
                        side,
                        "Pick an edge",
                        () -> general.name() + " may choose which edge of the table his army deploys on.")
                .offer(Order.of(KEEP_EDGE), () -> {})
                .offer(Order.of(CHANGE_EDGE), () -> changeEdges(general));
    }

    private void changeEdges(Unit general) {
        Side.BOTH.forEach(side -> table.setHome(side, Facing.opposite(table.home(side))));
        for (Unit unit : battle.pieces()) {
            if (table.has(unit) && table.host(unit) == null) {
                table.place(
                        unit,
                        battle.muster.changedOver.get(unit.index()).badge().start());
            }
        }
        battle.tell(CHANGES_EDGE, general);
    }

    private @Nullable Decision deployment(Side side) {
        if (!battle.scenario().force(side).isUnplaced()) {
            return null;
        }
        return new Deployment(
                table,
                side,
                battle.zone(side),
                () -> battle.pieces().stream()
                        .filter(unit -> unit.side() == side && table.has(unit))
                        .map(List::of)
                        .toList());
    }

    private void postHero(Side side) {
        Unit general = battle.generals.of(side);
        Unit unit = general != null && battle.generals.character(side).isHeroic()
                ? battle.generals.frontLine(general)
                : null;
        if (general != null && unit != null && !unit.equals(table.host(general))) {
            battle.generals.join(general, unit);
        }
    }
}
