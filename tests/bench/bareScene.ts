import {
  Color,
  DirectionalLight,
  HemisphereLight,
  InstancedMesh,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from 'three';
import setUrl from '../../models/foldalatti/set.glb?url';
import { freePlay } from '../../src/rules/foldalatti/freePlay.ts';
import { byHole } from '../../src/rules/foldalatti/holes.ts';
import { BLOCK_CENTRE } from '../../src/scene/foldalatti/dimensions.ts';
import { WIDE } from '../../src/scene/foldalatti/layout.ts';
import { BlockPerformer } from '../../src/scene/foldalatti/performer.ts';
import { aimCamera, fitLens } from '../../src/scene/table/framing.ts';
import { showInstances } from '../../src/scene/table/instances.ts';
import { TO_LIGHT } from '../../src/scene/table/light.ts';
import { modelLoader } from '../../src/scene/table/model.ts';

// The yardstick: a full block, drawn by three alone with Lambert materials, and the same rough pegs as the page.

const INSETS = { top: 60, right: 0, bottom: 61, left: 0 };
const ratio = Number(new URLSearchParams(location.search).get('ratio'));
const size = { width: innerWidth, height: innerHeight };
const model = await modelLoader(setUrl)();
const lambert = (colour) => new MeshLambertMaterial({ color: new Color(colour), vertexColors: true });

const view = { ...freePlay.view(freePlay.start({})), bores: byHole(() => ['red', 'black', 'red']) };
const performer = new BlockPerformer(view, () => {});
performer.snap(view, []);

const scene = new Scene();
const sun = new DirectionalLight('white', 1.5);
sun.position.copy(TO_LIGHT);
const cloth = new Mesh(new PlaneGeometry(18, 18).rotateX(-Math.PI / 2), new MeshLambertMaterial({ color: '#c9d0b6' }));
const [block, stand, rod] = ['block', 'stand', 'rod'].map((part) => new Mesh(model(part), lambert('#e6c08c')));
block.position.y = BLOCK_CENTRE;
rod.position.copy(WIDE.rod.position);
rod.quaternion.copy(WIDE.rod.rotation);
scene.add(sun, new HemisphereLight(), cloth, block, stand, rod);
for (const colour of ['red', 'black']) {
  const pegs = [...performer.block.pegs(), ...performer.loose.standing()].filter((peg) => peg.colour === colour);
  const mesh = new InstancedMesh(model(`${colour}Rough`), lambert('white'), pegs.length);
  showInstances(
    mesh,
    pegs.map(({ pose }) => pose),
  );
  scene.add(mesh);
}

const renderer = new WebGLRenderer({ antialias: false });
const camera = new PerspectiveCamera();
const lens = fitLens(WIDE.view, size, INSETS);
renderer.setPixelRatio(ratio);
renderer.setSize(size.width, size.height);
document.body.style.margin = '0';
document.body.append(renderer.domElement);
renderer.setAnimationLoop((time) => {
  aimCamera(camera, WIDE.view, { ...WIDE.view.home, azimuth: 30 * Math.sin(time / 500) }, lens, size);
  renderer.render(scene, camera);
});
