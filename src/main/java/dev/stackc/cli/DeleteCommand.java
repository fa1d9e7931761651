package dev.stackc.cli;

import dev.stackc.deploy.session.Session;

/** {@code stackc delete}. */
final class DeleteCommand implements Command {
    @Override
    public String summary() {
        return "Delete the live stack.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTarget(declaration);
        CloudOptions.declareChange(declaration);
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        CloudRun.run(invocation, report, Session::delete);
    }
}
