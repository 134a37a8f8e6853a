// Draws one mesh with the material that the address names.
import { BoxGeometry, Camera, Mesh, MeshBasicMaterial, MeshStandardMaterial, WebGLRenderer } from 'three';

const material = location.search === '?lit' ? new MeshStandardMaterial() : new MeshBasicMaterial();
new WebGLRenderer().render(new Mesh(new BoxGeometry(), material), new Camera());
document.title = 'Drawn';
