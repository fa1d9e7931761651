const vscode = require("vscode");
const {LanguageClient} = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const settings = vscode.workspace.getConfiguration("stackc");
  client = new LanguageClient(
    "stackc",
    {command: settings.get("path"), args: ["lsp", ...settings.get("arguments")]},
    {documentSelector: [{scheme: "file", pattern: "**/*.{j2,jinja,jinja2,yaml,yml,json,tpl,tftpl,tfvars}"}]},
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
