package acies.app.cli;

import picocli.CommandLine.Command;

@Command(name = "print")
final class PrintCommand {}
