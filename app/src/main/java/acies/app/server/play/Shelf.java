package acies.app.server.play;

import acies.app.server.view.Scenery;
import acies.app.wire.Catalog;
import acies.app.wire.Diorama;
import acies.app.wire.NewGame;
import acies.app.wire.Scenario;
import acies.bots.BotKind;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.dice.SeededDice;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.journal.Heading;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.table.game.Ruleset;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import io.javalin.http.NotFoundResponse;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What battles can be started from. House rules apply to the ruleset that they name. */
public final class Shelf {
    private final Library library;
    private final @Nullable Node houseRules;

    /** Wrong house rules are reported now, not when a battle starts. */
    public Shelf(Library library, @Nullable Node houseRules) {
        this.library = library;
        this.houseRules = houseRules;
        if (houseRules != null) {
            library.rulebookOf(houseRules).with(houseRules);
        }
    }

    public Library library() {
        return library;
    }

    /** The usual opponent is the first of the bots. */
    public Catalog catalog() {
        return new Catalog(
                library.rulesets().stream().map(this::ruleset).toList(),
                library.rulesets().stream()
                        .flatMap(ruleset ->
                                library.scenarios(ruleset.id()).stream().map(id -> scenario(ruleset.id(), id)))
                        .toList(),
                Stream.of(BotKind.values())
                        .sorted(Comparator.comparing(bot -> bot != BotKind.DRILL))
                        .map(bot -> new Catalog.Choice(
                                bot.id(), StringUtils.capitalize(Words.plain(bot.id())), bot.description()))
                        .toList());
    }

    private Catalog.Ruleset ruleset(Ruleset ruleset) {
        List<Catalog.Choice> armies = library.armies(ruleset.id()).stream()
                .map(id -> {
                    Node army = library.army(ruleset.id(), id);
                    return new Catalog.Choice(id, army.get("name").text(), text(army, "text"));
                })
                .toList();
        return new Catalog.Ruleset(ruleset.id(), ruleset.title(), ruleset.credit(), armies);
    }

    /** From the file as written, since staging every scenario would keep the first page waiting. */
    private Scenario scenario(String ruleset, String id) {
        Node file = library.scenario(id);
        List<String> sides = Side.BOTH.stream()
                .map(side -> {
                    Node force = file.get("sides").get(side.id(), Map.of());
                    Node named = force.has("army") && !force.has("name")
                            ? library.army(ruleset, text(force, "army"))
                            : force;
                    return named.get("name", "Side " + side.id()).text();
                })
                .toList();
        return new Scenario(
                id,
                ruleset,
                text(file, "title"),
                text(file, "date"),
                text(file, "summary"),
                text(file, "briefing"),
                text(file, "source"),
                sides);
    }

    public Diorama diorama(String id) {
        Node scenario;
        try {
            scenario = library.scenario(id);
        } catch (BadInput unknown) {
            throw new NotFoundResponse(unknown.faults().get(0).text());
        }
        Setup setup = open(scenario).stage(0).setup();
        TableBattle<?> battle = setup.open(new SeededDice(0));
        battle.start();
        return Scenery.diorama(battle);
    }

    Staging stage(NewGame wanted, @Nullable Node rules, long seed) {
        String id = wanted.scenario();
        String source = wanted.source();
        if ((id == null) == (source == null)) {
            throw new BadInput("Give either a scenario's id or its source.");
        }
        Node scenario = tempered(
                id == null ? Yaml.parse("the scenario", Objects.requireNonNull(source)) : library.scenario(id), wanted);
        return (rules == null ? open(scenario) : library.open(scenario, rules)).stage(seed);
    }

    /** The scenario with the bots' temperament written in, so that a save keeps it. */
    private static Node tempered(Node scenario, NewGame wanted) {
        String temperament = wanted.temperament();
        if (temperament == null) {
            return scenario;
        }
        Node sides = scenario.get("sides");
        for (Side side : Side.BOTH) {
            if (!Players.named(side.of(wanted.a(), wanted.b())).equals(Heading.HUMAN)) {
                // In a mirror, side b is a copy of side a.
                String key = (scenario.get("mirror", false).flag() ? Side.A : side).id();
                sides = sides.with(key, sides.get(key).with("temperament", Node.text(Place.NOWHERE, temperament)));
            }
        }
        return scenario.with("sides", sides);
    }

    /** With the server's house rules. */
    public Rulebook rulebook(String ruleset) {
        Rulebook published = library.rulebook(ruleset);
        return published.with(houseRules(published.id()));
    }

    /** Under the server's house rules. */
    public Fixture open(Node scenario) {
        return library.open(scenario, houseRules(library.rulebookOf(scenario).id()));
    }

    public @Nullable Node houseRules(String ruleset) {
        return houseRules != null && library.rulebookOf(houseRules).id().equals(ruleset) ? houseRules : null;
    }

    private static String text(Node node, String key) {
        return node.get(key, "").text();
    }
}
