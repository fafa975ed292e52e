// What a feature's card says. Every number in it is one that the server worked out.
import { seatName } from "../net/seatName";
import type { FeatureInfo, Payment, Position } from "../net/types";
import { words } from "../words";

export interface Card {
  title: string;
  /** What the payments are, or why there are none. */
  note: string;
  payments: Payment[];
  /** Holders who are paid nothing here. */
  others: number[];
}

/** What a completed feature paid when it was scored. */
function paidEarlier({ log }: Position, { id, type }: FeatureInfo): Payment[] {
  return log.flatMap(({ events }) => events).filter(({ feature, reason }) => feature === id && reason === type);
}

function noteOn(position: Position, feature: FeatureInfo, payments: Payment[]): string {
  const { card } = words.table;
  const isOver = position.phase === "over";
  if (feature.scoring === "none") return feature.type === "field" ? card.noFarmers : card.noAbbots;
  if (feature.scoring === "cities") return payments.length === 0 ? card.byCities : isOver ? card.citiesPaid : card.citiesWouldPay;
  if (feature.owners.length > 0) return isOver ? card.paidAtEnd : card.wouldPay;
  if (feature.completed) return payments.length > 0 ? card.paid : card.paidNobody;
  return isOver ? card.nobody : card.unheld(feature.worth.points);
}

export function cardOf(position: Position, feature: FeatureInfo): Card {
  const isScored = feature.completed && feature.owners.length === 0;
  const payments = isScored ? paidEarlier(position, feature) : feature.pays;
  return {
    title: words.table.score.explain({ ...feature.worth, final: !feature.completed }),
    note: noteOn(position, feature, payments),
    payments,
    others: feature.owners.filter((owner) => payments.every(({ seat }) => seat !== owner)),
  };
}

export function paymentLine(position: Position, feature: FeatureInfo, { seat, points, boosted }: Payment): string {
  const { card } = words.table;
  return (feature.type === "field" && boosted ? card.paymentWithPig : card.payment)(seatName(position, seat), points);
}

export function describeFeature(position: Position, feature: FeatureInfo): string {
  const { title, note, payments, others } = cardOf(position, feature);
  const unpaid = others.map((seat) => words.table.card.outnumbered(seatName(position, seat)));
  return [`${title}.`, note, ...payments.map((payment) => `${paymentLine(position, feature, payment)}.`), ...unpaid].join(" ");
}
