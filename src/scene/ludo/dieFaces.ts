import { Quaternion, Vector3 } from 'three';

/** Which way each face of the die looks, from one to six. Opposite faces add up to seven. */
const FACE_NORMALS: readonly Vector3[] = [
  new Vector3(0, 1, 0),
  new Vector3(0, 0, 1),
  new Vector3(1, 0, 0),
  new Vector3(-1, 0, 0),
  new Vector3(0, 0, -1),
  new Vector3(0, -1, 0),
];

export const UP = new Vector3(0, 1, 0);

export function faceNormal(value: number): Vector3 {
  return FACE_NORMALS[value - 1] ?? UP;
}

/** The face that looks most nearly up, and the cosine of its tilt. */
export function topFace(rotation: Quaternion): { value: number; level: number } {
  const levels = FACE_NORMALS.map((normal) => normal.clone().applyQuaternion(rotation).y);
  const level = Math.max(...levels);
  return { value: levels.indexOf(level) + 1, level };
}

/** One of the cube's 24 turns onto itself: it puts the face `value` where the face `landed` was. */
export function faceSwap(value: number, landed: number): Quaternion {
  return new Quaternion().setFromUnitVectors(faceNormal(value), faceNormal(landed));
}
