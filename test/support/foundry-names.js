import { join } from "node:path";
import { SyntaxKind as Kind } from "typescript/ast";
import { API, TypeFormatFlags } from "typescript/sync";
import { packagePath } from "../../cli/paths.ts";

/** What the compiler cannot see in the typings is declared by hand in these. */
const BY_HAND = ["/src/compat.ts", "/src/apps/window/members.ts"];
/** Our own base of every window adds these, for windows to override. */
const OURS = ["watches", "save", "documentOf"];
const MEMBERS = [Kind.MethodDeclaration, Kind.GetAccessor, Kind.SetAccessor, Kind.PropertyDeclaration];
const WHOLE = TypeFormatFlags.NoTruncation | TypeFormatFlags.InTypeAlias;
const SIGNATURES = [Kind.PropertySignature, Kind.MethodSignature];

const isDeclaredIn = (symbol, place) => symbol?.declarations.some(({ path }) => place.test(path));
/** Foundry adds to `Array` and `Math`, which does not make them its own. */
const isFoundrys = (symbol) => isDeclaredIn(symbol, /\/fvtt-types\//) && !isDeclaredIn(symbol, /\/lib\.es[\w.]+$/);
const hasModifier = (node, kind) => node.modifiers?.some((modifier) => modifier.kind === kind);

function nodesOf(root) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

function namesIn(file, checker) {
  const nodes = nodesOf(file);
  const ofKind = (...kinds) => nodes.filter(({ kind }) => kinds.includes(kind));
  const property = (holder, name) =>
    checker.getPropertyOfType(checker.getNonNullableType(checker.getTypeAtLocation(holder)), name);

  const accesses = ofKind(Kind.PropertyAccessExpression);
  const roots = ofKind(Kind.PropertyAccessExpression, Kind.CallExpression, Kind.NewExpression)
    .map(({ expression }) => expression)
    .filter(({ kind }) => kind === Kind.Identifier);
  const read = [...accesses.map(({ name }) => name), ...roots];
  const symbols = checker.getSymbolAtLocation(read);

  const destructured = ofKind(Kind.BindingElement)
    .filter(({ parent }) => parent.kind === Kind.ObjectBindingPattern)
    .map(({ parent, propertyName, name }) => ({ parent, name: propertyName ?? name }))
    .filter(({ parent, name }) => name.text && isFoundrys(property(parent, name.text)));
  const overridden = ofKind(...MEMBERS).filter(
    (member) => hasModifier(member, Kind.OverrideKeyword) && !OURS.includes(member.name.text),
  );
  const declared = BY_HAND.some((path) => file.fileName.endsWith(path)) ? ofKind(...SIGNATURES) : [];

  const hooks = ofKind(Kind.CallExpression)
    .filter(({ expression: callee }) => callee.expression?.text === "Hooks" && /^(on|once)$/.test(callee.name.text))
    .flatMap(({ arguments: [hook] }) =>
      checker.typeToString(checker.getTypeAtLocation(hook), undefined, WHOLE).split(" | "),
    )
    .map((literal) => literal.replaceAll('"', ""))
    .filter((hook) => !hook.startsWith("terminals."));

  const members = [
    ...read.filter((_, index) => isFoundrys(symbols[index])),
    ...[...destructured, ...overridden, ...declared].map(({ name }) => name),
  ];
  return [...members.map(({ text }) => text), ...hooks];
}

/** Asks the compiler which members and hooks in a project's own files are Foundry's. Maps each to a file that uses it. */
export function foundryNames(root = packagePath(".")) {
  const api = new API({ cwd: root });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [join(root, "tsconfig.json")] }).getProjects();
    const files = program.getRootFileNames().filter((path) => !path.endsWith(".d.ts") && !path.includes("/rules/"));
    return new Map(files.flatMap((path) => namesIn(program.getSourceFile(path), checker).map((name) => [name, path])));
  } finally {
    api.close();
  }
}
