/** Where a pointer is in the units of the SVG that hears of it. */
export function pointIn({ currentTarget, clientX, clientY }: MouseEvent): { x: number; y: number } {
  return new DOMPoint(clientX, clientY).matrixTransform((currentTarget as SVGSVGElement).getScreenCTM()?.inverse());
}
