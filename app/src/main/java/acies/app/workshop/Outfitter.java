package acies.app.workshop;

import acies.app.wire.Catalog;
import acies.app.workshop.wire.Outfit;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.form.Form;
import acies.record.army.Kit;
import acies.record.army.Points;
import acies.record.army.Recruiter;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.table.game.Rules;
import acies.table.ground.Soil;
import acies.table.ground.TerrainKind;
import acies.table.scenario.Tabletop;
import acies.table.troops.Plan;
import acies.table.troops.Temperament;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Describes a ruleset to the page. */
final class Outfitter {
    private static final Set<TerrainKind.Look> LINEAR = EnumSet.of(
            TerrainKind.Look.STREAM,
            TerrainKind.Look.RIVER,
            TerrainKind.Look.ROAD,
            TerrainKind.Look.WALL,
            TerrainKind.Look.TRENCH);

    private Outfitter() {}

    static Outfit of(Library library, Rulebook rulebook) {
        Kit kit = Kit.of(rulebook);
        Rules rules = rulebook.rules();
        Tabletop table = rulebook.tabletop();
        Map<String, Node> lists = new LinkedHashMap<>();
        library.armies(rulebook.id()).forEach(id -> lists.put(id, library.army(rulebook.id(), id)));
        Node anyone = Node.of(Place.NOWHERE, Map.of("name", "General"));
        boolean led = new Faults().attempt(() -> rules.leaderForm().read(anyone)) != null;
        Points.Trial trial = Points.of(kit).trial();
        return new Outfit(
                rulebook.id(),
                rulebook.ruleset().title(),
                table.scale().unit(),
                table.width(),
                table.depth(),
                table.army(),
                slots(rules.unitForm()),
                led ? slots(rules.leaderForm()) : List.of(),
                slots(rules.traitsForm()),
                kit.figures(),
                samples(kit, lists.values()),
                lists.entrySet().stream()
                        .map(list -> new Catalog.Choice(
                                list.getKey(),
                                list.getValue().get("name").text(),
                                list.getValue().get("text", "").text()))
                        .toList(),
                table.regions().values().stream()
                        .map(region -> new Catalog.Choice(region.id(), region.name(), ""))
                        .toList(),
                table.terrain().values().stream()
                        .map(kind -> new Outfit.Terrain(kind.id(), kind.text(), LINEAR.contains(kind.look())))
                        .toList(),
                List.copyOf(Words.byId(Plan.class).keySet()),
                List.copyOf(Words.byId(Soil.class).keySet()),
                List.copyOf(Words.byId(Temperament.class).keySet()),
                settings(rulebook, kit.bases()),
                settings(rulebook, kit.victory()),
                trial == null ? "These points have not been tried in simulation." : trial.text());
    }

    private static List<Outfit.Slot> slots(Form<?> form) {
        return form.fields().stream()
                .map(field -> new Outfit.Slot(
                        field.key(),
                        field.about(),
                        Words.id(field.kind()),
                        field.options(),
                        field.min(),
                        field.max(),
                        field.required(),
                        field.otherwise()))
                .toList();
    }

    /** The first unit of each type in the lists, named for its type. */
    private static List<String> samples(Kit kit, Collection<Node> lists) {
        Map<String, String> samples = new LinkedHashMap<>();
        for (Node list : lists) {
            Recruiter recruiter = new Recruiter(kit, list);
            for (Recruiter.Recruit recruit : recruiter.recruits()) {
                String type = Words.plain(recruit.source().get("type", "troops").text());
                String name = type.substring(0, 1).toUpperCase(Locale.ROOT) + type.substring(1);
                samples.computeIfAbsent(
                        type, unused -> Docs.json(recruiter.usual(recruit).with("name", name)));
            }
        }
        return List.copyOf(samples.values());
    }

    private static List<Outfit.Setting> settings(Rulebook rulebook, Map<String, String> labels) {
        List<Outfit.Setting> settings = new ArrayList<>();
        labels.forEach((path, label) -> {
            RuleData value = RuleData.of(rulebook.data());
            for (String key : path.split("\\.", -1)) {
                value = value.get(key);
            }
            settings.add(new Outfit.Setting(path, label, value.number(0, Integer.MAX_VALUE)));
        });
        return settings;
    }
}
