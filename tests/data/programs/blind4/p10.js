// Passeio do cavalo - exercício 12
const TAM = 7;
const saltos = [
  { l: -2, c: 1 }, { l: -1, c: 2 }, { l: 1, c: 2 }, { l: 2, c: 1 },
  { l: 2, c: -1 }, { l: 1, c: -2 }, { l: -1, c: -1 }, { l: -2, c: -1 },
];
const visitadas = new Map();
const chave = ({ l, c }) => `${l}:${c}`;

const vizinhas = (casa) =>
  saltos
    .map((s) => ({ l: casa.l + s.l, c: casa.c + s.c }))
    .filter(({ l, c }) => Math.min(l, c) >= 0 && Math.max(l, c) < TAM)
    .filter((v) => !visitadas.has(chave(v)));

const passear = (casa) => {
  visitadas.set(chave(casa), visitadas.size);
  console.log(`knight ${visitadas.size - 1} ${casa.l} ${casa.c}`);
  if (visitadas.size === TAM * TAM) return true;
  const ok = vizinhas(casa)
    .sort((a, b) => vizinhas(a).length - vizinhas(b).length)
    .some(passear);
  if (!ok) visitadas.delete(chave(casa));
  return ok;
};

if (passear({ l: 0, c: 6 })) {
  const eixo = [...Array(TAM).keys()];
  console.table(eixo.map((l) => eixo.map((c) => visitadas.get(chave({ l, c })))));
} else {
  console.log("Sem solução");
}
