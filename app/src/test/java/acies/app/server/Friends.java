package acies.app.server;

import acies.app.wire.Invitation;
import acies.app.wire.Motion;
import acies.app.wire.Prompt;
import acies.app.wire.View;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** A game in which the host plays side a and a guest side b. Each place is named by its key. */
record Friends(Client client, String host, String guest, String watcher) {
    static Friends start(Client client, String scenario) {
        String id = client.start(scenario, "human", "guest").id();
        List<Invitation> links = Arrays.asList(client.get("games/" + id + "/invitations", Invitation[].class));
        return new Friends(client, id, link(links, List.of("b")), link(links, List.of()));
    }

    private static String link(List<Invitation> links, List<String> sides) {
        return links.stream()
                .filter(link -> link.sides().equals(sides))
                .findFirst()
                .orElseThrow()
                .id();
    }

    View view(String key) {
        return client.get("games/" + key, View.class);
    }

    /** The view of whoever must decide or roll; the guest's at the end. */
    View deciding() {
        View view = view(host);
        return view.prompt() != null || view.seating().dice() != null ? view : view(guest);
    }

    View passUntil(Predicate<Prompt> wanted) {
        View view = deciding();
        while (!wanted.test(view.prompt())) {
            client.pass(view);
            view = deciding();
        }
        return view;
    }

    /** The side's first movement phase. */
    View marching(String side) {
        return passUntil(prompt -> prompt.side().equals(side) && prompt.moves() && prompt.zone() == null);
    }

    View move(String key, String kind) {
        return client.post("games/" + key + "/motion", new Motion(view(key).number(), kind), View.class);
    }
}
