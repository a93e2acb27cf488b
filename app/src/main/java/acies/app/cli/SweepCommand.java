package acies.app.cli;

import picocli.CommandLine.Command;

@Command(name = "sweep")
final class SweepCommand {}
